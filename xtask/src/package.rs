pub fn check(_: &xshell::Shell) -> anyhow::Result<()> {
    anyhow::bail!("todo")
}
