fn main() -> std::process::ExitCode {
    nim_server::run()
}
