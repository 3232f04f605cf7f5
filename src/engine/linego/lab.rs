//! Tuning and measuring, for those who work on the searcher.

pub fn run(_: &[String]) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    Err("there are no tasks".into())
}
