use crate::text::Text;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: Text) -> anyhow::Result<std::process::ExitCode> {
    anyhow::bail!("not built yet")
}
