use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match headcount::cli::run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("headcount: {cause}");
            ExitCode::FAILURE
        }
    }
}
