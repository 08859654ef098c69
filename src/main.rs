/// glibc's allocator took a fifth of a page's time, and held on to more memory under gzip.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // In milliseconds. By default, what gzip has freed is held for a second, and comes to 2 MiB.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 10);
    nim_server::run()
}
