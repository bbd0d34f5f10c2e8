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

/// The lesson of a problem that a teacher wrote, in English.
fn of_file(header: &str, program: &str, input: &str) -> String {
    let problem = Problem::new("own.nth", &format!("---\n{header}\n---\n{program}"));
    let lesson = Lesson::of_problem(&problem, Detail::default()).unwrap();
    let explanation = lesson.explain(&mut Session::default(), &mut TextInput::new(input));
    explanation.unwrap().text(Language::English)
}

#[test]
fn a_problem_shows_no_assert_and_counts_as_its_statement_does() {
    let program =
        "read k: int(1, 99); assert (bisect x from 1 where x >= k) == k; print(moo(inf)[k-1])";
    let text = of_file(r#"idea = "Go\n down.""#, program, "11");
    assert!(text.contains("Go down.") && text.contains("number 11 of moo(inf)"), "{text}");
    assert!(
        text.contains("count from 1") && !text.contains("assert") && !text.contains("low"),
        "{text}"
    );
    assert!(of_file("", "read k; moo(inf)[k]", "11").contains("count from 0"));
    let text = of_file("", "read k; ('abc' * inf)[k-1]", "9");
    assert!(text.contains("(9 - 1) // 3 = 2"), "{text}");
}

#[test]
fn each_sign_that_a_problem_shows_gets_words() {
    let text = of_file("", "read n; print(get([1], n) ?? n^2 // 3)", "5");
    for words in ["is the quotient", "to the power", "where there is no", "none ?? 5^2 // 3 = 8"] {
        assert!(text.contains(words), "{text}");
    }
    assert!(!of_file("", "read n; x = '// ^ ??'; n + 1", "5").contains("Signs"));
}

#[test]
fn steps_are_told_only_where_they_give_the_answer() {
    let steps = |last: &str| {
        format!(
            "[[steps]]\nsay = 'List them.'\ncolumns = ['i', 'total']\n\
             run = 'for i in range(1, n + 1) {{ print(i, i * (i + 1) / 2) }}'\n\
             [[steps]]\nsay = 'Only if it is large.'\nrun = 'if n > 9 {{ m = n + 1 }}'\n\
             [[steps]]\nsay = 'Pair them.'\nrun = '{last}'"
        )
    };
    let text = |last, input| of_file(&steps(last), "read n; sum(range(n + 1))", input);
    let right = text("n * (n + 1) / 2", "3");
    assert!(right.contains("3 * (3 + 1) / 2 = 6") && right.contains("List them."), "{right}");
    assert!(right.contains("Step 2") && !right.contains("Step 3") && !right.contains("large"));
    assert!(text("n * (n + 1) / 2", "5000").contains("too many to record"));
    for (last, reason) in
        [("n * n", "another answer: 9"), ("n / 2", "step 3: 3 / 2"), ("", "nothing")]
    {
        let wrong = text(last, "3").replace('\n', " ");
        assert!(wrong.contains(reason) && !wrong.contains("List them."), "{wrong}");
    }
    let uneven = of_file("[[steps]]\ncolumns = ['a']\nrun = 'print(1, 2)'", "1", "");
    assert!(uneven.replace("\n ", "").contains("has 2 values"), "{uneven}");
}

#[test]
fn a_step_sees_every_round_of_a_loop_or_is_not_told() {
    let step = "[[steps]]\nrun = 'for a, b in zip(x, y) { print(b + a) }'";
    let text = |input: &str| of_file(step, "repeat { read x, y; print(x + y) }", input);
    let short = text("1 2 3 4");
    assert!(short.contains("4 + 3 = 7") && short.contains("y = 2\u{1b}[0m\n"), "{short}");
    let long = text(&"1 2 ".repeat(3000));
    assert!(long.contains("1 + 2 = 3") && !long.contains("steps give no"), "{long}");
}

#[test]
fn a_formula_in_a_sentence_is_not_broken() {
    for margin in 85..100 {
        let text = of_file(&format!("idea = '{} 4N - 3 cells'", "x".repeat(margin)), "1", "");
        assert!(text.contains("4N - 3"), "{text}");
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
            "len(n, c) = len(n−1, c+1) + 1, len(0, c) = max(0, c)",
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
            "f(0) = [1]; f(n) = f(n-1) + [n<2]; count(f(3), 0)",
            "count(n) = count(n−1) + ((n<2) == 0), count(0) = 0",
        ),
        (
            "s = 'xy'; f(0) = s; f(n) = f(n-1) + 'b' * len(s); f(3)[4]",
            "len(n) = len(n−1) + |s|, len(0) = |s|",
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
        "f(0, k) = 'a'; f(n, 0) = 'bb'; f(n, k) = f(n-1, k) + f(n, k-1); f(2, 2)[3]",
        r#"f(0) = "ab"; f(n) = f(n-1) + f(n-1)[1:]; f(4)[9]"#,
        r#"reverse(s) = s + s; f(0) = "a"; f(n) = f(n-1) + "b" + reverse(f(n-1)); f(5)[40]"#,
        r#"g("b") = "d"; g("d") = "ee"; f(0) = "a"; f(n) = f(n-1) + "b" + apply(g, f(n-1)); f(2)[5]"#,
        r#"g = morphism("b->d,d->ee"); f(0) = "a"; f(n) = f(n-1) + "b" + apply(g, f(n-1)); f(2)[5]"#,
    ] {
        assert!(!prose(program, "").contains("len("), "{program}");
    }
}

#[test]
fn the_bounds_say_what_is_too_large_and_nothing_else() {
    for (program, input, finding) in [
        (
            "read n: int(1, 50); burger(n)[0]",
            "1",
            "With n = 50, burger(n) has about 4.5×10^15 letters, too many",
        ),
        (
            "read n: int(1, 999); burger(n)[0]",
            "1",
            "10^100 or more letters, too many to build or walk through. That",
        ),
        ("read n: int(1, 40); zorder(n)[1, 2^n - 1]", "1", "about 1.2×10^24 cells"),
        ("read n: int(-10^18, 5); n", "1", "n may reach -10^18, which is past int."),
        (
            "read n: int(1, 70), k: int(1, 2^n); k",
            "1 1",
            "With n = 70, k may reach about 1.2×10^21, which is past long long.",
        ),
    ] {
        let prose = prose(program, input);
        assert!(prose.contains(finding), "{program}:\n{prose}");
    }
    for (program, input) in [
        ("read n; burger(n)[0]", "1"),
        ("read n: int(1, 5); burger(n)[0]", "1"),
        ("read a: ints(2, 1, 10^9); sum(a)", "1 1"),
        ("read n: int(1, 10^18); require n < 9; n", "1"),
        ("read n: int(1, 50), m: int(n + 1, 50); burger(m)[0]", "1 2"),
    ] {
        let text = of_program(program, input).text(Language::English);
        assert!(!text.contains("bounds") && !text.contains("too many"), "{program}:\n{text}");
    }
}

#[test]
fn a_letter_whose_image_was_never_asked_for_has_no_equation() {
    let prose = prose("f(x) = [x, x + 1]; iterate(f, [0], 2)[3]", "");
    assert!(
        prose.contains("len(1, n) = len(1, n−1) + len(2, n−1)") && !prose.contains("len(2, n) ="),
        "{prose}"
    );
}

#[test]
fn rows_that_count_upward_are_named_so() {
    let text = of_file("upward = true", "read m; find(hilbert(2), m)", "0");
    assert!(
        text.contains("bottom left") && text.contains("1 2") && !text.contains("top"),
        "{text}"
    );
}

#[test]
fn a_long_chain_of_rules_is_listed_once() {
    let chain: String = (1..3000).map(|n| format!("f{n}(x) = f{}(x) + 1\n", n - 1)).collect();
    assert_eq!(prose(&format!("f0(x) = x\n{chain}f2999(1)"), "").matches("(x) = ").count(), 3000);
}

#[test]
fn a_comprehension_shows_the_question_that_goes_furthest() {
    let prose = prose("[moo(inf)[i] for i in [1, 25, 2]]", "");
    assert!(prose.contains("= \"m\"\n") && !prose.contains("= \"o\"\n"), "{prose}");
}

#[test]
fn code_is_quoted_with_its_values_and_without_its_comments() {
    for (program, line) in [
        ("a = 7; b = 2; print(a-b)", "7-2 = 5"),
        ("sum(popcount(k) + 3^k for k in range(10^9)) % 7", "14846928128) % 7 = 2"),
        ("a = 7; b = 2; print(a<<b)", "7<<2 = 28"),
        ("x = (1 + # one\n  len('#'))", "x = 1 + 1 = 2"),
        ("for c in 'b' { count('abb', c) }", r#"count("abb", "b")"#),
    ] {
        let text = of_program(program, "").text(Language::English);
        assert!(text.contains(line), "{program}:\n{text}");
    }
    assert!(!of_program("a = 7; print(a, 'x')", "").text(Language::English).contains("print"));
}

#[test]
fn a_bisection_with_an_end_narrows_from_its_start() {
    let text = of_program("bisect h from 3 to 100 where h * h >= 50", "").text(Language::English);
    let has_row =
        |row: &str| text.lines().any(|it| it.split_whitespace().take(3).eq(row.split(' ')));
    assert!(has_row("3 100 51") && has_row("3 51 27") && !text.contains("doubl"), "{text}");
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
        ("boj-1351", "7 2 3", 5, Some("A(")),
        ("z", "15 77 9999", 15, None),
        ("cables", "1 3 100", 7, None),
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

#[test]
fn a_proof_of_equality_shows_its_pairs_and_closes_its_induction() {
    let limit = "s(0) = 'a'; s(1) = 'ab'; s(n) = s(n-1) + s(n-2); s(inf) != word('a->aba,b->ab')";
    for program in
        ["thue_morse[::2] == thue_morse", "lcp(word('0->010,1->01'), fibonacci_word)", limit]
    {
        let explanation = of_program(program, "");
        assert_eq!(tables(&explanation).count(), 4, "{program}");
        assert!(explanation.text(Language::English).contains("induction"), "{program}");
        assert!(explanation.text(Language::Korean).contains("귀납법"), "{program}");
    }
    assert_eq!(tables(&of_program("thue_morse[1:] == thue_morse", "")).count(), 0);
}

#[test]
fn a_crowded_bar_keeps_the_labels_up_to_the_stop_whole() {
    let page = of_problem("digit-queries", "1 3000", Pictures::Figures).html(Language::English);
    for label in ["(1…9)", "(10…99)", "(100…999)", "(1000…9999)"] {
        assert!(page.contains(&format!(">{label}</text>")), "{label}");
    }
}

#[test]
fn only_calls_that_branch_are_a_tree() {
    let is_tree = |rule: &str| {
        let explanation = of_program(&format!("f(0) = 1; f(1) = 1; f(n) = {rule}; f(4)"), "");
        tables(&explanation).any(|table| table.columns[0].is_tree)
    };
    assert!(is_tree("f(n-1) * f(n-2) + n"));
    assert!(!is_tree("f(n-1) * n"));
}
