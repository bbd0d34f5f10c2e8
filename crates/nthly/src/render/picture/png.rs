//! A picture as PNG, on white. It has no labels, which would need a font.

use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};

use super::{Ink, Picture, Point, Shape};

pub(crate) fn bytes(picture: &Picture) -> Vec<u8> {
    let [width, height] = picture.size.map(|length| (length.round() as u32).max(1));
    let mut canvas = Pixmap::new(width, height).expect("a picture is small and not empty");
    canvas.fill(Color::WHITE);
    for shape in &picture.shapes {
        paint(shape, &mut canvas);
    }
    encode(canvas.data(), width as usize)
}

/// A PNG file of pixels of four bytes each, `columns` to a row.
pub(super) fn encode(pixels: &[u8], columns: usize) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, columns as u32, (pixels.len() / 4 / columns) as u32);
    encoder.set_color(png::ColorType::Rgba);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("the pixels fill whole rows, and memory takes any write");
    file
}

/// A shape with no extent has no path, and paints nothing.
fn paint(shape: &Shape, canvas: &mut Pixmap) -> Option<()> {
    let mut stroke = |path: Path, width: f64, ink| {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
        canvas.stroke_path(&path, &solid(ink), &stroke, Transform::identity(), None);
    };
    match *shape {
        Shape::Line { ref points, width, ink } => stroke(path(points)?, width, ink),
        Shape::Ring { centre: [x, y], radius, ink } => {
            stroke(PathBuilder::from_circle(x as f32, y as f32, radius as f32)?, 2.0, ink);
        }
        Shape::Area { ref corners, ink } => {
            canvas.fill_path(
                &path(corners)?,
                &solid(ink),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        Shape::Image { columns, ref pixels } => {
            let mut image = Pixmap::new(columns as u32, (pixels.len() / columns) as u32)?;
            for (pixel, &Ink([red, green, blue, alpha])) in
                image.pixels_mut().iter_mut().zip(pixels)
            {
                *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
            }
            let stretch = Transform::from_scale(
                canvas.width() as f32 / image.width() as f32,
                canvas.height() as f32 / image.height() as f32,
            );
            canvas.draw_pixmap(0, 0, image.as_ref(), &PixmapPaint::default(), stretch, None);
        }
        Shape::Label { .. } => {}
    }
    Some(())
}

fn solid(Ink([red, green, blue, alpha]): Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn path(points: &[Point]) -> Option<Path> {
    let (mut path, (&[x, y], rest)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(x as f32, y as f32);
    rest.iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
    path.finish()
}
