//! What a lesson says, and what a step-through can rely on.

use nthly_lang::{Problem, Session, Source, TextInput};
use nthly_render::explanation::{Paragraph, StepTable};
use nthly_render::{Detail, Explanation, Lesson, Pictures};
use nthly_text::{Language, Message};

fn of_problem(name: &str, input: &str, pictures: Pictures) -> Explanation {
    let lesson =
        Lesson::of_problem(&Problem::find(name).unwrap(), Detail { pictures, ..Detail::default() });
    lesson.unwrap().explain(&mut Session::default(), &mut TextInput::new(input)).unwrap()
}

fn of_program(program: &str, input: &str) -> Explanation {
    let lesson = Lesson::of_program(vec![Source::new(program)], Detail::default());
    lesson.explain(&mut Session::default(), &mut TextInput::new(input)).unwrap()
}

/// The notes and formulas of a program's lesson, in English.
fn prose(program: &str, input: &str) -> String {
    let explanation = of_program(program, input);
    let said = paragraphs(&explanation).filter_map(|paragraph| match paragraph {
        Paragraph::Note(text) | Paragraph::Formula(text) => Some(text.clone()),
        _ => None,
    });
    Message::joined(said, "\n").say(Language::English) + "\n"
}

fn paragraphs(explanation: &Explanation) -> impl Iterator<Item = &Paragraph> {
    explanation.sections.iter().flat_map(|section| &section.paragraphs)
}

fn tables(explanation: &Explanation) -> impl Iterator<Item = &StepTable> {
    paragraphs(explanation)
        .filter_map(|it| if let Paragraph::Table(table) = it { Some(table) } else { None })
}

#[test]
fn every_problem_shows_its_steps_and_its_answer_in_korean() {
    for problem in Problem::catalogue() {
        let mut has_steps = false;
        for example in &problem.header().unwrap().examples {
            let explanation = of_problem(problem.id(), &example.input, Pictures::None);
            let answer = explanation.answer.as_ref().unwrap().say(Language::Korean);
            assert!(answer.split_whitespace().eq(example.output.split_whitespace()), "{answer}");
            for paragraph in paragraphs(&explanation) {
                let Paragraph::Note(note) = paragraph else { continue };
                let note = note.say(Language::Korean);
                assert!(note.contains("니다") && !note.contains("{$"), "{}: {note}", problem.id());
            }
            has_steps = tables(&explanation).next().is_some();
            if has_steps {
                break;
            }
        }
        assert!(has_steps, "{}", problem.id());
    }
}

#[test]
fn a_recurrence_is_read_off_the_clauses() {
    for (program, recurrence) in [
        ("burger(2)[3]", "len(n) = 2·len(n−1) + 3, len(0) = 1"),
        ("moo(2)[3]", "len(k) = 2·len(k−1) + (k+2) + 1, len(0) = 3"),
        (r#"count(moo(2), "o")"#, "count(k) = 2·count(k−1) + (k+2), count(0) = 2"),
        (
            "f(0) = [2]; f(n) = 3 * f(n-1) + [n, -1]; sum(f(4))",
            "sum(n) = 3·sum(n−1) + n + (−1), sum(0) = 2",
        ),
        (
            r#"f(0, c) = "x"; f(n, c) = reverse(f(n-1, c+1)) * n; f(3, 0)[1]"#,
            "len(n) = n·len(n−1), len(0) = 1",
        ),
        (
            r#"f(0, c) = "x" * c; f(n, c) = f(n-1, c+1) + "y"; f(3, 0)[1]"#,
            "len(n, c) = len(n−1, c+1) + 1, len(0, c) = c",
        ),
        (
            r#"f(0) = "a"; f(n) = f(n-1) + "b" * (n-3) + f(n-1); f(4)[9]"#,
            "len(n) = 2·len(n−1) + max(0, n−3), len(0) = 1",
        ),
        (
            r#"f(0, k) = "a"; f(n, k) = f(n-1, k) + "b"*n + "c"*(n+1) + "d"*(n+2) + "e"*k + "f"*(n+3) + "g"*(n+4); f(5, 3)[40]"#,
            "len(n, k) = len(n−1, k) + n + (n+1) + (n+2) + … + (n+4), len(0, k) = 1",
        ),
        (
            "g(b) = 1 - b; f(0) = [0]; f(n) = f(n-1) + apply(g, f(n-1)); f(4)[9]",
            "len(n) = 2·len(n−1), len(0) = 1",
        ),
        (
            r#"iterate(morphism("a->aab,b->a"), "a", 9)[50]"#,
            r#"len("a", n) = 2·len("a", n−1) + len("b", n−1)"#,
        ),
    ] {
        let prose = prose(program, "");
        assert!(prose.contains(&format!("\n{recurrence}\n")), "{program}:\n{prose}");
    }
}

#[test]
fn what_is_no_plain_join_gets_no_recurrence() {
    for program in [
        "g(b) = [b, b]; f(0) = [0]; f(n) = f(n-1) + apply(g, f(n-1)); f(4)[9]",
        r#"f(0) = "ab"; f(n) = f(n-1) + f(n-1)[1:]; f(4)[9]"#,
        r#"reverse(s) = s + s; f(0) = "a"; f(n) = f(n-1) + "b" + reverse(f(n-1)); f(5)[40]"#,
        r#"g("b") = "d"; g("d") = "ee"; f(0) = "a"; f(n) = f(n-1) + "b" + apply(g, f(n-1)); f(2)[5]"#,
        r#"g = morphism("b->d,d->ee"); f(0) = "a"; f(n) = f(n-1) + "b" + apply(g, f(n-1)); f(2)[5]"#,
    ] {
        assert!(!prose(program, "").contains("len("), "{program}");
    }
}

#[test]
fn the_bounds_say_how_large_it_gets() {
    for (program, input, findings) in [
        (
            "read n: int(1, 50); burger(n)[0]",
            "1",
            ["about 4.5×10^15 letters, too many", "use long long"],
        ),
        (
            "# it's easy\nread a: ints(9, 1, 10^9); sum(x for x in a) % 7",
            "1 1 1 1 1 1 1 1 1",
            ["9×10^9", "use long long"],
        ),
        ("read a: ints(9, 1, 10^8); max(a) # no sum", "1 1 1 1 1 1 1 1 1", ["10^8", "fit int."]),
        (
            "read a: int(1, 10^9), m: int(1, 10^9); p(0) = 1; p(e) = { x = p(e-1) * a; x % m }; p(9)",
            "2 5",
            ["a = 999999999", "use long long"],
        ),
        ("read n: int(1, 5); burger(n)[0]", "1", ["125 letters, few enough", "fit int."]),
        ("read n: int(1, 999); burger(n)[0]", "1", ["over 10^100 letters", "cap each"]),
        ("read n: int(1, 40); zorder(n)[1, 2^n - 1]", "1", ["1.2×10^24 cells", "big integers"]),
        (
            "read a: int(2, 10^9), v: int(a, 10^9); reach([a, -1] * inf, v)",
            "2 5",
            ["a = 2, v = 10^9", "2×10^9 letters in"],
        ),
        (
            "f(0) = 1; f(n) = f(n-1) + f(n-1); read n: int(0, 40); f(n)",
            "2",
            ["2.2×10^12 calls. Only 41", "use long long"],
        ),
    ] {
        let prose = prose(program, input);
        assert!(findings.iter().all(|it| prose.contains(it)), "{program}:\n{prose}");
    }
    assert!(!prose("read n; burger(n)[0]", "1").contains("bounds"));
}

#[test]
fn a_comprehension_shows_the_question_that_goes_furthest() {
    let prose = prose("[moo(inf)[i] for i in [1, 25, 2]]", "");
    assert!(prose.contains("= \"m\"\n") && !prose.contains("= \"o\"\n"), "{prose}");
}

#[test]
fn code_is_quoted_with_its_values_and_without_its_comments() {
    for (program, line) in [
        ("a = 7; b = 2; print(a-b)", "print(7-2)"),
        ("a = 7; b = 2; print(a<<b)", "print(7<<2)"),
        ("x = (1 + # one\n  len('#'))", "x = (1 + 1) = 2"),
        ("for c in 'b' { count('abb', c) }", r#"count('abb', "b")"#),
    ] {
        let text = of_program(program, "").text(Language::English);
        assert!(text.contains(line), "{program}:\n{text}");
    }
    assert!(!of_program("a = 7; print(a, 'x')", "").text(Language::English).contains("print"));
}

#[test]
fn a_bisection_with_an_end_narrows_from_its_start() {
    let text = of_program("bisect h from 3 to 100 where h * h >= 50", "").text(Language::English);
    assert!(
        text.contains("3 to 100") && text.contains("3 to 51") && !text.contains("double"),
        "{text}"
    );
}

#[test]
fn only_halves_are_binary_digits() {
    assert!(
        prose("cuts(bar(5), 20)", "")
            .contains("20 is 10100, and the pieces taken are its ones: 16 + 4")
    );
    assert!(!prose(r#"f(0) = "a"; f(n) = f(n-1) * 4; cuts(f(2), 3)"#, "").contains("binary"));
}

#[test]
fn each_step_has_a_picture_of_one_size_and_cites_its_clause() {
    for (problem, input, steps, clause) in [
        ("burger", "50 4321098765432109", 49, Some("burger(")),
        ("moo", "100", 2, Some("moo(")),
        ("boj-1629", "10 11 12", 5, Some("power(")),
        ("z", "15 77 9999", 15, None),
        ("snail", "5 1 100", 2, None),
    ] {
        let explanation = of_problem(problem, input, Pictures::OfEachStep);
        let table = tables(&explanation).find(|table| table.steps[0].picture.is_some()).unwrap();
        assert!(table.steps.len() >= steps, "{problem}: {}", table.steps.len());
        let size = table.steps[0].picture.as_ref().unwrap().size();
        assert!(
            table.steps.iter().all(|it| it.picture.as_ref().unwrap().size() == size),
            "{problem}"
        );
        let cited =
            table.steps[0].span.map(|it| &explanation.sources[it.source].text[it.start..it.end]);
        assert_eq!(cited.map(|it| &it[..=it.find('(').unwrap()]), clause);
    }
}
