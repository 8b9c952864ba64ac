use std::{env, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // These folders are embedded, and Cargo cannot otherwise tell that a file was added to them.
    for folder in ["web/public", "migrations", "src"] {
        println!("cargo:rerun-if-changed={folder}");
    }
    let mut functions = String::new();
    for file in glob::glob("src/**/types/*.sql")?.chain(glob::glob("src/**/functions/*.sql")?) {
        functions += &fs::read_to_string(file?)?;
    }
    Ok(fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("functions.sql"),
        functions,
    )?)
}
