//! `cargo bench`: the figures in docs/performance.md. Name parts to run only those, as in
//! `cargo bench -- pages moves`.
//!
//! Every request goes to a server that this program started on loopback, for a fixed time.

mod client;
mod costs;
mod hostile;
mod pastes;
mod server;
mod throughput;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wants = |part: &str| asked.is_empty() || asked.iter().any(|arg| arg == part);
    if asked == [server::CEILING] {
        return std::thread::spawn(server::serve_ceiling)
            .join()
            .map_err(|_| "panicked")?
            .map_err(Into::into);
    }

    let seed = server::Seed::of(10_000).await?;
    let baseline = server::Seed::of_baseline(10_000).await?;
    if wants("pages") {
        throughput::compare(&seed, baseline.as_ref(), throughput::Load::Page).await?;
        throughput::compare(&seed, baseline.as_ref(), throughput::Load::GzipPage).await?;
    }
    if wants("moves") {
        throughput::compare(&seed, baseline.as_ref(), throughput::Load::Move).await?;
    }
    if wants("scale") {
        let large = server::Seed::of(1_000_000).await?;
        throughput::at_scale(&seed, &large).await?;
        costs::restart(&large).await?;
    }
    if wants("mixed") {
        throughput::mixed(&seed).await?;
    }
    if wants("fairness") {
        hostile::fairness(&seed).await?;
    }
    if wants("pastes") {
        pastes::measure().await?;
    }
    if wants("memory") {
        hostile::memory().await?;
    }
    if wants("costs") {
        costs::launch(&seed).await?;
        costs::list(&seed).await?;
        costs::wire(client::ENGLISH).await?;
        costs::wire(client::ARABIC).await?;
        costs::growth().await?;
    }
    Ok(())
}
