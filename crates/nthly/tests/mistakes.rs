//! The message for each bad program in `mistakes/`.

#[test]
fn each_mistake_gets_its_message() {
    insta::glob!("mistakes/*.nth", |path| {
        let mut nthly = assert_cmd::cargo::cargo_bin_cmd!("nthly");
        nthly.current_dir(path.parent().unwrap()).args(["--max-steps", "1e8", "eval", "-f"]);
        let output = nthly.arg(path.file_name().unwrap()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        insta::assert_snapshot!(format!("exit {}\n{message}", output.status.code().unwrap()));
    });
}
