//! boxcars as a peer: the other side of the benchmarks, and an outside reader of what we write.

use std::error::Error;
use std::hint::black_box;
use std::io::{stdout, BufWriter, Write};
use std::time::{Duration, Instant};
use std::{env, fs};

use boxcars::{CrcCheck, ParserBuilder, Replay};
use serde_json::json;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn parse(bytes: &[u8], crc: CrcCheck) -> Outcome<Replay> {
    let parser = ParserBuilder::new(bytes).with_crc_check(crc);
    // The error's debug form holds every frame decoded so far.
    let replay = parser.must_parse_network_data().parse();
    Ok(replay.map_err(|error| error.to_string())?)
}

/// Prints the best time of several passes over files in memory. Freeing a result is not timed.
fn time(crc: CrcCheck, as_json: bool, rounds: &str, paths: &[&str]) -> Outcome {
    let files = paths.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let mut best = Duration::MAX;
    let mut frames = Vec::new();
    let mut text = Vec::new();
    for _ in 0..rounds.parse::<u32>()? {
        let mut total = Duration::ZERO;
        frames.clear();
        for bytes in &files {
            let start = Instant::now();
            let replay = black_box(parse(black_box(bytes), crc)?);
            if as_json {
                text.clear();
                serde_json::to_writer(&mut text, &replay)?;
                black_box(&text);
            }
            total += start.elapsed();
            frames.push(replay.network_frames.map_or(0, |n| n.frames.len()));
        }
        best = best.min(total);
    }
    println!("{}", json!({"frames": frames, "seconds": best.as_secs_f64()}));
    Ok(())
}

/// Prints the user marks of each replay in a folder that has any.
fn marks(folder: &str) -> Outcome {
    let mut out = BufWriter::new(stdout().lock());
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let bytes = fs::read(&path)?;
        let parser = ParserBuilder::new(&bytes).never_check_crc();
        let ticks = parser.never_parse_network_data().parse()?.tick_marks;
        let users = ticks.iter().filter(|tick| tick.description == "User");
        let frames: Vec<i32> = users.map(|tick| tick.frame).collect();
        if !frames.is_empty() {
            writeln!(out, "{}", json!({"file": path, "frames": frames}))?;
        }
    }
    Ok(out.flush()?)
}

fn dump(path: &str) -> Outcome {
    let replay = parse(&fs::read(path)?, CrcCheck::Always)?;
    let mut out = BufWriter::new(stdout().lock());
    serde_json::to_writer(&mut out, &replay)?;
    Ok(out.flush()?)
}

fn main() -> Outcome {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["parse", rounds, ref paths @ ..] => time(CrcCheck::Never, false, rounds, paths),
        ["parse-crc", rounds, ref paths @ ..] => time(CrcCheck::Always, false, rounds, paths),
        ["json", rounds, ref paths @ ..] => time(CrcCheck::Never, true, rounds, paths),
        ["marks", folder] => marks(folder),
        ["dump", path] => dump(path),
        _ => Err("usage: parse|parse-crc|json ROUNDS FILE... | marks FOLDER | dump FILE".into()),
    }
}
