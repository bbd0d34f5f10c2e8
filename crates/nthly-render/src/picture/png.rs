//! A picture as PNG.

use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};

use super::canvas::{CanvasPoint, Ink, Mark, Picture, Raster, encoded};

impl Picture {
    /// A PNG file, on white. It has no labels, which would need a font.
    pub fn png(&self) -> Vec<u8> {
        let [width, height] = self.size.map(|length| (length.round() as u32).max(1));
        let mut canvas = Pixmap::new(width, height).expect("a picture is small and not empty");
        canvas.fill(Color::WHITE);
        for mark in &self.marks {
            paint(mark, &mut canvas);
        }
        encoded(canvas.data(), width as usize)
    }
}

/// A mark with no extent has no path, and paints nothing.
fn paint(mark: &Mark, canvas: &mut Pixmap) -> Option<()> {
    let mut stroke = |path: Path, width: f64, ink| {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
        canvas.stroke_path(&path, &solid(ink), &stroke, Transform::identity(), None);
    };
    match *mark {
        Mark::Line { ref points, width, ink } => stroke(path(points)?, width, ink),
        Mark::Ring { centre: [x, y], radius, ink } => {
            stroke(PathBuilder::from_circle(x as f32, y as f32, radius as f32)?, 2.0, ink);
        }
        Mark::Area { ref corners, ink } => {
            canvas.fill_path(
                &path(corners)?,
                &solid(ink),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        Mark::Image(Raster { columns, ref pixels }) => {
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
        Mark::Label { .. } => {}
    }
    Some(())
}

fn solid(Ink([red, green, blue, alpha]): Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

fn path(points: &[CanvasPoint]) -> Option<Path> {
    let (mut path, (&[x, y], rest)) = (PathBuilder::new(), points.split_first()?);
    path.move_to(x as f32, y as f32);
    rest.iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
    path.finish()
}
