//! What users stored with a release opens in every later one. `released/N` holds the catalogue of
//! version N, byte for byte: never edit it.

use std::fs;

use nthly_lang::{Plain, Problem, Session, TextInput};

#[test]
fn every_file_of_version_1_opens_and_answers_its_examples() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(paths.len(), 30);
    for path in paths {
        let problem = Problem::new(path.display().to_string(), &fs::read_to_string(&path).unwrap());
        let header = problem.header().unwrap();
        assert!(header.title.is_some() && header.task.is_some() && header.source.is_some());
        assert!(!header.names.is_empty() && !header.examples.is_empty(), "{path:?}");
        for example in header.examples {
            let (mut input, mut output) = (TextInput::new(&example.input), Plain(Vec::new()));
            let ran = Session::default().run(&[problem.source().clone()], &mut input, &mut output);
            ran.unwrap_or_else(|error| panic!("{path:?}: {error}"));
            assert_eq!(String::from_utf8(output.0).unwrap(), example.output + "\n", "{path:?}");
        }
    }
}
