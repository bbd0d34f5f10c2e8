//! Pictures of a part of a value.

use nthly_lang::{Result, Session, Source, TextInput};
use nthly_render::Picture;

fn picture(program: &str, [start, end]: [i64; 2]) -> Result<Picture> {
    let (mut session, mut printed) = (Session::default(), Vec::new());
    session.run(&[Source::new(program)], &mut TextInput::default(), &mut printed)?;
    let view = [0.into()..9.into(), start.into()..end.into()];
    Picture::of_window(&printed[0], view, 200, session.engine())
}

#[test]
fn text_is_a_strip_of_what_lies_in_view() {
    assert_eq!(picture("'ab' * 5", [-7, 99]).unwrap().size(), [200.0, 40.0]);
}

#[test]
fn a_view_beside_the_value_is_a_mistake() {
    for program in ["'abc'", "carpet(1)", "zorder(2)"] {
        for view in [[5, 9], [-9, -5], [2, 2]] {
            let error = picture(program, view).err().unwrap();
            assert_eq!(error.message().id(), Some("picture_no_cells"), "{program} {view:?}");
        }
    }
}
