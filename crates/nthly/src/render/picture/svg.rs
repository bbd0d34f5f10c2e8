//! A picture as SVG, for a file of its own or inside a page.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::{Anchor, FONT_SIZE, Ink, Picture, Point, Shape, png};
use crate::render::words::visible;

/// Text that stays text in HTML and XML, between tags or in a quoted attribute.
pub(crate) fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(&visible(text)).into_owned()
}

/// `title` is read out in place of the picture. Labels are grey, unless a page sets `color`.
pub(crate) fn markup(picture: &Picture, title: &str) -> String {
    let [width, height] = picture.size.map(rounded);
    let shapes: String = picture.shapes.iter().map(|it| shape(it, picture.size) + "\n").collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" color=\"{}\" fill=\"none\" \
         stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"ui-monospace, Menlo, Consolas, monospace\" font-size=\"{FONT_SIZE}\">\n\
         <title>{}</title>\n{shapes}</svg>\n",
        colour(Ink::GREY),
        escape(title),
    )
}

fn shape(shape: &Shape, size: Point) -> String {
    match shape {
        Shape::Area { corners, ink } => {
            // Smoothed edges would show as seams between solid cells.
            let edges = if ink.0[3] == u8::MAX { " shape-rendering=\"crispEdges\"" } else { "" };
            format!("<polygon points=\"{}\" {}{edges}/>", points(corners), paint("fill", *ink))
        }
        Shape::Line { points: own, width, ink } => format!(
            "<polyline points=\"{}\" {} stroke-width=\"{}\"/>",
            points(own),
            paint("stroke", *ink),
            rounded(*width)
        ),
        Shape::Ring { centre, radius, ink } => {
            let ([x, y], radius) = (centre.map(rounded), rounded(*radius));
            let paint = paint("stroke", *ink);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint} stroke-width=\"2\"/>")
        }
        Shape::Label { at: [x, middle], anchor, text } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let ([x, y], text) = ([*x, middle + 0.35 * FONT_SIZE].map(rounded), escape(text));
            format!(
                "<text x=\"{x}\" y=\"{y}\" text-anchor=\"{anchor}\" \
                 fill=\"currentColor\">{text}</text>"
            )
        }
        Shape::Image { columns, pixels } => {
            let bytes: Vec<u8> = pixels.iter().flat_map(|ink| ink.0).collect();
            let data = BASE64_STANDARD.encode(png::encode(&bytes, *columns));
            let [width, height] = size.map(rounded);
            format!(
                "<image width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
                 href=\"data:image/png;base64,{data}\"/>"
            )
        }
    }
}

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn points(points: &[Point]) -> String {
    let point = |&[x, y]: &Point| format!("{},{}", rounded(x), rounded(y));
    points.iter().map(point).collect::<Vec<_>>().join(" ")
}

fn colour(Ink([red, green, blue, _]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn paint(attribute: &str, ink: Ink) -> String {
    let opaque = format!("{attribute}=\"{}\"", colour(ink));
    match ink.0[3] {
        u8::MAX => opaque,
        alpha => format!("{opaque} {attribute}-opacity=\"{}\"", rounded(f64::from(alpha) / 255.0)),
    }
}
