// The viewer inside a screen, and what can be done with the drill that it shows.

import { make } from "../shell/dom";
import type { ViewerMessage } from "../shell/embedding";
import { call, type Drills, driveAddress, type Pack, type Source, viewAddress } from "./api";
import { action, counted, primary, report, tell } from "./parts";

function withWarnings(message: string, warnings: string[] = []): string {
  return [message, ...warnings.map((warning) => `Note: ${warning}.`)].join(" ");
}

export async function drive(drills?: Drills): Promise<void> {
  location.assign(driveAddress(drills));
}

export async function practise(source: Drills): Promise<void> {
  const answer = await call<{ message: string; warnings?: string[] }>("practise", source);
  tell(withWarnings(answer.message, answer.warnings));
}

/** The pack that drills are added to. */
export class PackChooser {
  readonly element = Object.assign(document.createElement("select"), {
    ariaLabel: "Pack to add to",
  });

  constructor() {
    this.element.addEventListener("change", () =>
      sessionStorage.setItem("pack", this.element.value),
    );
    this.refresh().catch(report);
  }

  async add(sources: Source[]): Promise<void> {
    const file = this.element.value || undefined;
    const pack = await call<{ file: string; title: string; added: number; warnings: string[] }>(
      "change_pack",
      {
        file,
        add: sources,
      },
    );
    sessionStorage.setItem("pack", pack.file);
    await this.refresh();
    const message = pack.added
      ? `Added ${counted(pack.added, "drill")} to ${pack.title}.`
      : `${pack.title} has that already.`;
    tell(withWarnings(message, pack.warnings));
  }

  private async refresh(): Promise<void> {
    const { packs } = await call<{ packs: Pack[] }>("packs");
    const chosen = sessionStorage.getItem("pack");
    const options = packs
      .filter((pack) => pack.is_own && !pack.error)
      .map(({ title, file }) => new Option(title, file, false, file === chosen));
    this.element.replaceChildren(new Option("A new pack", ""), ...options);
  }
}

export class Stage {
  readonly element = make(".stage");
  readonly packs = new PackChooser();
  private frame: HTMLIFrameElement | undefined;
  private source: Source | undefined;

  constructor(signal: AbortSignal, onKey: (key: string) => void = () => {}) {
    const listen = ({ source: sender, data }: MessageEvent<ViewerMessage>) => {
      if (!this.source || sender !== this.frame?.contentWindow) return;
      if ("key" in data) {
        onKey(data.key);
        return;
      }
      const clip = { ...this.source, ...data.clip };
      const uses = { drive, practise, add: (source: Source) => this.packs.add([source]) };
      uses[data.action](clip).catch(report);
    };
    addEventListener("message", listen, { signal });
  }

  /** For what is on show, if that is one drill. */
  buttons(): HTMLElement[] {
    const withSource = (use: (source: Source) => Promise<void>) => async () => {
      if (!this.source) throw new Error("Choose a moment first.");
      await use(this.source);
    };
    return [
      primary(action("Drive", "Drive this drill here", withSource(drive))),
      action("Practise", "Hand this drill to the plugin in the game", withSource(practise)),
      action(
        "Add to",
        "Add this drill to the pack",
        withSource((source) => this.packs.add([source])),
      ),
      this.packs.element,
    ];
  }

  /** In a new frame, which adds nothing to the browser's history. */
  show(source: Source, place = ""): void {
    this.source = source;
    this.frame = Object.assign(document.createElement("iframe"), {
      title: "Viewer",
      src: `${viewAddress(source)}#${place}`,
    });
    this.element.replaceChildren(this.frame);
  }

  seek(place: string): void {
    this.frame?.contentWindow?.location.replace(new URL(`#${place}`, this.frame.src));
    this.element.scrollIntoView({ behavior: "smooth", block: "end" });
  }
}
