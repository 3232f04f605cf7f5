//! Searching on several threads. All search the same position, and help each other only through the table.

use std::thread;

use super::limits::Limits;
use super::table::scramble;
use super::threads::STACK_SIZE;

/// Runs `search` on this thread, and `help` on each other thread that `limits` allows, until `search` ends.
///
/// Each helper gets limits with a seed of its own, and returns its count of nodes. Their sum comes with the result.
pub fn with_helpers<T>(limits: &Limits, help: impl Fn(&Limits) -> u64 + Sync, search: impl FnOnce() -> T) -> (T, u64) {
    let for_helpers = limits.cancelled_separately();
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for number in 1..limits.search_threads() {
            let mut own = for_helpers.clone();
            own.seed = scramble(limits.seed ^ u64::from(number));
            let help = &help;
            // If the system refuses a thread, the search goes on with fewer.
            helpers.extend(thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, move || help(&own)));
        }
        let result = search();
        for_helpers.cancel();
        let join = |helper: thread::ScopedJoinHandle<u64>| match helper.join() {
            Ok(nodes) => nodes,
            Err(panic) => std::panic::resume_unwind(panic),
        };
        (result, helpers.into_iter().map(join).sum())
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::{STRONGEST, Threads};

    fn helpers_at(level: u8) -> u64 {
        let limits = Limits::new(Duration::from_secs(600), level, 1).on_threads(Threads::Count(3));
        let help = |own: &Limits| {
            while !own.is_cancelled() {
                thread::yield_now();
            }
            u64::from(own.seed != limits.seed)
        };
        let ((), helpers) = with_helpers(&limits, help, || ());
        assert!(!limits.is_cancelled());
        helpers
    }

    #[test]
    fn only_the_strongest_level_has_helpers_and_they_stop_with_the_search() {
        assert_eq!([helpers_at(STRONGEST - 1), helpers_at(STRONGEST)], [0, 2]);
    }
}
