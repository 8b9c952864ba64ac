fn main() {
    // These folders are embedded by macros, which cannot tell Cargo that a file was added to them.
    println!("cargo:rerun-if-changed=web/public");
    println!("cargo:rerun-if-changed=migrations");
}
