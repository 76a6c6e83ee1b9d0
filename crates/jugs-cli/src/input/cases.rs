//! Answers a judge's input. On a large one, each thread reads, answers and formats its own pieces,
//! and they take turns to write.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::thread;

use anyhow::{Context, Result, anyhow};
use jugs_judge::read::{Lines, Reader, Rows};
use jugs_judge::{Case, Error, Format};
use jugs_kit::Printer;

use super::Source;
use crate::output::Stdout;
use crate::tell;

/// Smaller pieces come from a short file or a conversation, and are not worth a thread.
const LARGE_PIECE: usize = 1 << 15;

// These three keep the memory under 16 MB.
const MOST_THREADS: usize = 4;
const HUGE_PIECE: usize = 1 << 19;
const LONGEST_DRAFT: usize = 1 << 20;

/// Prints the answers to some cases. It may be asked twice for the same ones.
pub trait Answerer:
    Fn(&[Case], &mut Printer<'_>) -> Result<(), Error> + Send + Sync + 'static
{
}
impl<F: Fn(&[Case], &mut Printer<'_>) -> Result<(), Error> + Send + Sync + 'static> Answerer for F {}

/// Answers a file, or else standard input: every case before a fault, and all those in hand before
/// it waits for more.
pub fn answer_cases(path: Option<&Path>, format: Format, answer: impl Answerer) -> Result<()> {
    let source = Source::open(path, &format!("cases \"{}\"", format.names()))?;
    let stream = Arc::new(Stream {
        input: Mutex::new(Input { lines: Lines::new(source.bytes), pieces: 0 }),
        turn: Mutex::new(Turn { reader: Reader::new(format), piece: 0 }),
        next_turn: Condvar::new(),
        is_terminal: source.is_terminal,
        answer: Box::new(answer),
    });
    let mut alone = Worker::new(&stream, false);
    loop {
        match alone.piece()? {
            None => return Ok(()),
            Some(LARGE_PIECE..) => break,
            Some(_) => {}
        }
    }

    // The first thread to meet the end or a fault ends the run. The others are left behind rather
    // than awaited: they may be waiting for input that never comes.
    let (sender, outcomes) = mpsc::channel();
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    for _ in (0..cores).filter(|_| cores > 1) {
        let (stream, sender) = (stream.clone(), sender.clone());
        let _ = thread::Builder::new().spawn(move || sender.send(Worker::new(&stream, true).run()));
    }
    drop(sender);
    outcomes.recv().unwrap_or_else(|_no_thread| alone.run())
}

struct Stream {
    input: Mutex<Input>,
    turn: Mutex<Turn>,
    next_turn: Condvar,
    /// Someone who types the last case is not kept waiting to close the input as well.
    is_terminal: bool,
    answer: Box<dyn Answerer>,
}

struct Input {
    lines: Lines<Box<dyn Read + Send>>,
    /// How many have been taken.
    pieces: u64,
}

/// Which piece is to be written next, and the reader that has come as far as that.
struct Turn {
    piece: u64,
    reader: Reader,
}

struct Worker<'a> {
    stream: &'a Stream,
    has_company: bool,
    buffer: Vec<u8>,
    draft: Draft,
}

impl<'a> Worker<'a> {
    fn new(stream: &'a Stream, has_company: bool) -> Self {
        Self { stream, has_company, buffer: Vec::new(), draft: Draft(Vec::new()) }
    }

    fn run(&mut self) -> Result<()> {
        while self.piece()?.is_some() {}
        Ok(())
    }

    /// Answers the next piece, and returns its length, or `None` at the end.
    fn piece(&mut self) -> Result<Option<usize>> {
        let stream = self.stream;
        let mut input = lock(&stream.input);
        if self.draft.is_full() {
            input.lines.read_less();
        }
        self.draft.0.clear();
        let (number, piece) = (input.pieces, input.lines.next(&mut self.buffer));
        input.pieces += 1;
        let len = piece.as_ref().map_or(0, |piece| piece.map_or(0, <[u8]>::len));
        // A very long line keeps the others from reading any more.
        let held = (len > HUGE_PIECE).then_some(input);

        let fork = self.has_company.then(|| lock(&stream.turn).reader.fork()).flatten();
        let fork = fork.and_then(|mut fork| {
            stream.feed(&mut fork, (*piece.as_ref().ok()?)?, &mut self.draft).ok().map(|()| fork)
        });

        let turn = stream.next_turn.wait_while(lock(&stream.turn), |turn| turn.piece != number);
        let (mut turn, mut stdout) = (turn.expect(NO_PANIC), Stdout::new());
        let piece = piece.context("cannot read the input")?;
        match piece {
            _ if fork.is_some_and(|fork| turn.reader.join(fork)) => {
                stdout.write_all(&self.draft.0).and_then(|()| stdout.flush())?;
            }
            Some(piece) => stream.feed(&mut turn.reader, piece, &mut stdout)?,
            None => {}
        }
        if piece.is_none() || stream.is_terminal && turn.reader.is_complete() {
            let mut out = Printer::new(&mut stdout);
            turn.reader.finish(&mut |rows| stream.answer(rows, &mut out))?;
            return Ok(out.flush().map(|()| None)?);
        }
        turn.piece += 1;
        stream.next_turn.notify_all();
        if held.is_some() {
            self.buffer = Vec::new();
        }
        Ok(Some(len))
    }
}

impl Stream {
    fn feed(&self, reader: &mut Reader, piece: &[u8], sink: &mut dyn Write) -> Result<()> {
        let mut out = Printer::new(sink);
        let fed = reader.feed(piece, &mut |rows| self.answer(rows, &mut out));
        reader.take_note().inspect(|note| tell(format_args!("note: {note}")));
        let flushed = out.flush();
        fed.and(flushed.map_err(Into::into))
    }

    fn answer(&self, rows: Rows<'_>, out: &mut Printer<'_>) -> Result<()> {
        match (self.answer)(rows.cases, out) {
            Ok(()) => Ok(out.spill()?),
            Err(Error::Refused { index, why }) => Err(anyhow!("line {}: {why}", rows.lines[index])),
            Err(Error::Io(error)) => Err(error.into()),
        }
    }
}

/// Answers that wait for their turn. Long ones are given up, to be made again as they are written.
struct Draft(Vec<u8>);

impl Draft {
    fn is_full(&self) -> bool {
        self.0.len() > LONGEST_DRAFT
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_full() { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

const NO_PANIC: &str = "no thread panics";

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(NO_PANIC)
}
