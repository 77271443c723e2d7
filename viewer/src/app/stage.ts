// The viewer inside a screen, and what can be done with the drill that it shows.

import { make } from "../shell/dom";
import type { Clip, ViewerMessage } from "../shell/embedding";
import { call, type Pack, type Source, viewAddress } from "./api";
import {
  action,
  asSentence,
  counted,
  empty,
  link,
  primary,
  report,
  tell,
  withWarnings,
} from "./parts";
import { practise, withWays } from "./practise";
import { changeWay } from "./ways";

const following = "camera=follow&play";

/** The pack that drills are added to. */
class PackChooser {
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
    tell(withWarnings(message, pack.warnings), false, link(`#drills/${pack.file}`, "Open it"));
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
  private clip: Clip | undefined;

  constructor(signal: AbortSignal, onKey: (key: string) => void = () => {}) {
    const listen = ({ source: sender, data }: MessageEvent<ViewerMessage>) => {
      if (!this.source || sender !== this.frame?.contentWindow) return;
      if ("key" in data) {
        onKey(data.key);
        return;
      }
      this.clip = data.clip;
      const uses = {
        practise,
        change_way: changeWay,
        add: (source: Source) => this.packs.add([source]),
      };
      if (data.action) uses[data.action](this.asChosen(this.source)).catch(report);
    };
    addEventListener("message", listen, { signal });
  }

  /** With the start and the end that were chosen in the viewer, if it shows this drill. */
  asChosen(source: Source): Source {
    const isOnShow = this.source && viewAddress(source) === viewAddress(this.source);
    return isOnShow ? { ...source, ...this.clip } : source;
  }

  /** For what is on show, if that is one drill. */
  buttons(): HTMLElement[] {
    const withSource = (use: (source: Source) => Promise<void>) => async () => {
      if (!this.source) throw new Error("Choose a moment first.");
      await use(this.asChosen(this.source));
    };
    return [
      withWays(primary(action("Practise", "Practise this drill", withSource(practise)))),
      action(
        "Add to",
        "Add this drill to the pack",
        withSource((source) => this.packs.add([source])),
      ),
      this.packs.element,
    ];
  }

  /** Plays it at once, from behind the player's car. */
  play(source: Source): void {
    this.show(source, following);
  }

  /** Likewise, from a frame of the match on show. */
  playFrom(frame: number, player: number): void {
    const place = `#frame=${frame}&player=${player}&${following}`;
    this.frame?.contentWindow?.location.replace(new URL(place, this.frame.src));
    this.element.scrollIntoView({ behavior: "smooth", block: "end" });
  }

  /** In a new frame, which adds nothing to the browser's history. */
  show(source: Source, place = ""): void {
    this.source = source;
    this.clip = undefined;
    const frame = Object.assign(document.createElement("iframe"), {
      title: "Viewer",
      src: `${viewAddress(source)}#${place}`,
    });
    frame.addEventListener("load", () => {
      const page = frame.contentDocument;
      if (page?.contentType !== "text/plain") return;
      frame.replaceWith(empty("This cannot be shown", asSentence(page.body.textContent ?? "")));
    });
    this.frame = frame;
    this.element.replaceChildren(frame);
  }
}
