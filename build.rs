fn main() {
    // `sqlx::migrate!` embeds this folder, but cannot tell Cargo that a file was added to it.
    println!("cargo:rerun-if-changed=migrations");
    // Names the PostgreSQL build to fetch.
    let target = std::env::var("TARGET").expect("Cargo sets it");
    println!("cargo:rustc-env=TARGET={target}");
}
