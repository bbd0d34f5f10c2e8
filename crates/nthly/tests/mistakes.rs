//! The message for each bad program in `mistakes/`, in both languages.

mod program;

#[test]
fn each_mistake_gets_its_message() {
    insta::glob!("mistakes/*.nth", |path| {
        let [english, korean] = ["en", "ko"].map(|language| {
            let mut nthly = program::nthly();
            nthly.current_dir(path.parent().unwrap());
            nthly.args(["--lang", language, "--max-steps", "1e6", "eval", "-f"]);
            let output = nthly.arg(path.file_name().unwrap()).output().unwrap();
            (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
        });
        assert_eq!(english.0, korean.0);
        insta::assert_snapshot!(format!("exit {}\n{}\n{}", english.0, english.1, korean.1));
    });
}
