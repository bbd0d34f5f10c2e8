//! `nthly draw`: the pixels of its pictures, and its refusals.

mod program;

use std::fs;
use std::io::Cursor;

use program::nthly;

const WHITE: [u8; 3] = [255; 3];

fn draw(program: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    nthly().current_dir(&folder).args(["draw", program, "-o", name]).assert().success().stdout("");
    fs::read(folder.path().join(name)).unwrap()
}

/// The rows of a PNG's colours.
fn pixels(program: &str) -> Vec<Vec<[u8; 3]>> {
    let mut reader = png::Decoder::new(Cursor::new(draw(program, "it.png"))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let colours = |row: &[u8]| row.chunks(4).map(|it| [it[0], it[1], it[2]]).collect();
    bytes.chunks(frame.line_size).map(colours).collect()
}

/// The points of an SVG's lines, without those at which one line takes over from another.
fn path(program: &str, colour: &str) -> Vec<[f64; 2]> {
    let svg = String::from_utf8(draw(program, "it.svg")).unwrap();
    let lines = svg.lines().filter(|line| line.contains(colour));
    let lists =
        lines.filter_map(|line| line.strip_prefix("<polyline points=\"")?.split('"').next());
    let pairs = lists.flat_map(|list| list.split(' ')).map(|pair| pair.split_once(',').unwrap());
    let mut points: Vec<_> = pairs.map(|(x, y)| [x, y].map(|it| it.parse().unwrap())).collect();
    points.dedup();
    points
}

#[test]
fn a_carpet_has_its_holes_at_any_level() {
    let is_hole = |row: usize, col: usize, levels| {
        (0..levels)
            .map(|level| 3_usize.pow(level))
            .any(|unit| row / unit % 3 == 1 && col / unit % 3 == 1)
    };
    for (program, levels) in [("carpet(2)", 2), ("carpet(5)", 5), ("carpet(40)", 6)] {
        let rows = pixels(program);
        let cell = rows.len() / 3_usize.pow(levels);
        for (y, row) in rows.iter().enumerate() {
            let holes = (0..rows.len()).map(|x| is_hole(y / cell, x / cell, levels));
            assert!(row.iter().map(|pixel| *pixel == WHITE).eq(holes), "{program}, row {y}");
        }
    }
}

#[test]
fn a_large_grid_is_shaded_by_its_counts() {
    let rows = pixels(
        r##"wide(c) = fill(c, 10^9, 10^9)
            half(0) = above(fill("#", 1, 10^9), fill(".", 1, 10^9))
            half(n) = above(half(n-1), half(n-1))
            beside(wide("#"), half(29)[:10^9, :], wide("."))"##,
    );
    let row = &rows[rows.len() / 2];
    let [full, half, none] = [1, 3, 5].map(|sixth| f64::from(255 - row[row.len() * sixth / 6][0]));
    assert!(none == 0.0 && (half / full - 0.5).abs() < 0.01, "{full} {half} {none}");
}

#[test]
fn a_curve_goes_through_its_cells_in_order() {
    let cells = |program| path(program, "").into_iter().map(|it| it.map(|it| (it / 50.0) as u8));
    assert!(cells("zorder(1)").eq([[0, 0], [1, 0], [0, 1], [1, 1]]));
    assert!(cells("hilbert(1)").eq([[0, 0], [0, 1], [1, 1], [1, 0]]));
    assert_eq!(path("hilbert(1000)", ""), path("hilbert(7)", ""));
    assert_eq!(path("peano(500)", ""), path("peano(4)", ""));
}

#[test]
fn a_running_sum_rises_and_falls_with_its_list() {
    let heights: Vec<_> = path("[4, -1, -3, 2]", "#2f7fd6").iter().map(|[_, y]| *y).collect();
    let unit = (heights[0] - heights[1]) / 4.0;
    let sums = heights.iter().map(|y| ((heights[0] - y) / unit).round());
    assert!(unit > 0.0 && sums.eq([0.0, 4.0, 3.0, 0.0, 2.0]), "{heights:?}");
}

#[test]
fn a_long_list_keeps_the_peak_between_its_samples() {
    let svg = draw("[0] * 10^18 + [7, -7] + [0] * 10^17", "it.svg");
    assert!(String::from_utf8(svg).unwrap().contains(">highest 7<"));
}

#[test]
fn extreme_shapes_leave_ink() {
    for program in [
        "rudin_shapiro",
        "[0]",
        "[10^1000, -1] * 10^1000",
        "zorder(0)",
        "hilbert(60)[10^9:10^9+9, 5:6]",
        "fill(7, 1, 10^100)",
    ] {
        assert!(pixels(program).iter().flatten().any(|pixel| *pixel != WHITE), "{program}");
    }
}

#[test]
fn markup_in_a_program_stays_text() {
    let svg = String::from_utf8(draw(r#"grid("</title><script>")"#, "it.svg")).unwrap();
    assert!(svg.contains("&lt;script&gt;") && !svg.contains("<script"));
}

#[test]
fn what_cannot_be_drawn_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (program, name, status, message) in [
        ("carpet(1)", "it.jpg", 2, ".svg or .png"),
        ("carpet(1)", "absent/it.svg", 2, "cannot write absent/it.svg"),
        ("x = 1", "it.svg", 2, "prints nothing"),
        ("7", "it.svg", 2, "only a grid, a curve or a list"),
        ("moo(3)", "it.svg", 2, "text has no running sum"),
        ("[]", "it.png", 2, "empty"),
        ("iterate(morphism(\"0->01,1->10\"), [0], 10^18)", "it.png", 3, "1000000 digits"),
        ("f(1) = grid([1, 0]); iterate(f, grid([1]), 2000)", "it.png", 3, "nearly blank"),
        ("fill(1, 0, 3)", "it.png", 2, "0 by 3"),
        ("beside(grid(range(40)), fill(0, 1, 10^6))", "it.png", 3, "limit of 32"),
    ] {
        let run = nthly().current_dir(&folder).args(["draw", program, "-o", name]).assert();
        let error = String::from_utf8(run.code(status).get_output().stderr.clone()).unwrap();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
