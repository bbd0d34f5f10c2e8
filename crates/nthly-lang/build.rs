//! Lists the files of `prelude/` and `catalogue/`, so that adding one takes no other change, and so
//! that finding a problem by name parses no header at run time.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    write_table("prelude", |name, _| Ok(format!("{name:?}")))?;
    write_table("catalogue", |id, text| {
        let header: toml::Table = text.split("---\n").nth(1).unwrap_or_default().parse()?;
        let names = header.get("names").and_then(toml::Value::as_array).into_iter().flatten();
        let names: Vec<&str> =
            [id].into_iter().chain(names.filter_map(toml::Value::as_str)).collect();
        Ok(format!("&{names:?}"))
    })
}

/// Writes a slice with a pair for each file of `folder`: its `key`, and its text.
fn write_table(folder: &str, key: impl Fn(&str, &str) -> Result<String>) -> Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "nth"));
    paths.sort();
    let mut table = String::new();
    for path in paths {
        let (name, text) =
            (path.file_stem().unwrap_or_default().to_string_lossy(), fs::read_to_string(&path)?);
        let text = text.replace("\r\n", "\n");
        let key = key(&name, &text).map_err(|error| format!("{}: {error}", path.display()))?;
        table += &format!("({key}, {text:?}),\n");
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs")),
        format!("&[{table}]"),
    )?)
}
