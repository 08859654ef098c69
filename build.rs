//! Compiles `locales/` into the `Catalogue` type, which has a method for each message.
//!
//! The build fails on a catalogue that does not parse, lacks a message, or uses an argument that
//! the English does not have.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_static_codegen::MessageBundleBuilder;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo would not notice a new file in either. `sqlx::migrate!` embeds the second.
    println!("cargo:rerun-if-changed=locales");
    println!("cargo:rerun-if-changed=migrations");

    let mut catalogue = MessageBundleBuilder::new("Catalogue");
    catalogue.set_default_language("en")?;
    for folder in entries(&env::current_dir()?.join("locales"))?.iter().filter(|path| path.is_dir())
    {
        let language = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in entries(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref()))
        {
            catalogue.add_resource(&language, file)?;
        }
    }
    // The generator has no setting for what a message is written into, or returned as.
    let code = catalogue.build()?.tokens().to_string();
    let code = code.replace(":: fluent_static :: Message ", "Markup ");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
