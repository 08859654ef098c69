/// glibc's allocator took a fifth of a page's time, and held on to more memory under gzip.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nim_server::run()
}
