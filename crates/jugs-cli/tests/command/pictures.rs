use std::fs;

use roxmltree::Document;

use crate::run_on;

pub fn picture(args: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    run_on(&format!("{args} --svg"), file.path()).answer();
    fs::read_to_string(file).unwrap()
}

#[test]
fn pictures_are_small_well_formed_and_within_the_slide() {
    for (args, label, has_grid) in [
        ("split 8 5 3", "7. M → S", true),
        ("split 7 4 3", "start", true),
        ("fill 96 97 199 62", "136. A → B", true),
        ("fill 1 1 1 1", "start", true),
        ("fill 200 1 200 100", "start", true),
        ("fill 900 700 3 3", "start", true),
        ("fill 1 1000000000000000000 1000000000000000000 500000000000000000", "more pours", true),
        ("solve --jugs 3,5 --tap --target 4", "3. A → drain", true),
        ("solve --jugs 8,5,3 --start 8,5,1 --target 6", "start", true),
        ("solve --jugs 8,5,3 --start 8,5,3 --target 8", "start", true),
        ("solve --jugs 8,5,3 --start 0,0,0 --target 0", "start", true),
        ("solve --jugs 24,13,11,5 --goal 8,8,8,0", "6. D → C", false),
        ("solve --jugs 2,3,4,5,6,7,8,9 --tap --target 1", "H", false),
    ] {
        let svg = picture(args);
        let document = Document::parse(&svg).unwrap();
        let has_text = |text: &str| document.descendants().any(|node| node.text() == Some(text));
        assert!(svg.len() < 100_000 && has_text(label), "{args}");
        assert_eq!(svg.contains("litres in "), has_grid, "{args}");

        for node in document.descendants() {
            let corners = node.attribute("points").into_iter().flat_map(|points| points.split(' '));
            let places =
                [("x", "y"), ("cx", "cy")].map(|(x, y)| node.attribute(x).zip(node.attribute(y)));
            for (x, y) in corners
                .filter_map(|point| point.split_once(','))
                .chain(places.into_iter().flatten())
            {
                let [x, y]: [f64; 2] = [x, y].map(|number| number.parse().unwrap());
                assert!(
                    (0.0..=1600.0).contains(&x) && (0.0..=900.0).contains(&y),
                    "{args}: {node:?}"
                );
            }
        }
    }
}
