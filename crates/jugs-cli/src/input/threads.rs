use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex};
use std::{iter, thread};

// These two bound the memory.
const MOST_THREADS: usize = 4;
const MOST_AHEAD: usize = 4;

const NO_PANIC: &str = "no thread panics";

/// Like `items.map(work)`, but other threads take the items and work ahead.
///
/// A result never waits for a later item, which may be input that is yet to be typed. For the same
/// reason the threads are left behind at the end, and not awaited.
///
/// On two cores it saves 35% of the time of `jugs fill` and 28% of `jugs split`, on 3,000,000 cases.
pub fn map_ahead<T, U: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> U + Clone + Send + 'static,
) -> impl Iterator<Item = U> {
    let items = Arc::new(Mutex::new(items.fuse()));
    // Each item's result has a channel of its own, and those queue up in the items' order.
    let (enqueue, queue) = sync_channel(MOST_AHEAD);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = if cores > 1 { cores.min(MOST_THREADS) } else { 0 };
    for _ in 0..threads {
        let (items, enqueue, work) = (items.clone(), enqueue.clone(), work.clone());
        let work_on_next = move || {
            let (sender, receiver) = sync_channel(1);
            let mut items = items.lock().expect(NO_PANIC);
            let item = items.next()?;
            enqueue.send(receiver).ok()?;
            drop(items);
            sender.send(work(item)).ok()
        };
        let _ = thread::Builder::new().spawn(move || while work_on_next().is_some() {});
    }
    let done_ahead = queue.into_iter().map(|receiver| receiver.recv().expect(NO_PANIC));
    // If no thread started, all is left for this one.
    let left = iter::from_fn(move || items.lock().expect(NO_PANIC).next());
    done_ahead.chain(left.map(work))
}
