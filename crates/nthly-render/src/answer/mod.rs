//! What a program prints, in the forms that are not a judge's.

mod brief;
mod json;

pub use brief::brief;
pub use json::write_json_line;
