//! The program under test, which speaks English whatever the machine's locale.

pub(crate) fn nthly() -> assert_cmd::Command {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("nthly");
    command.env("NTHLY_LANG", "en");
    command
}
