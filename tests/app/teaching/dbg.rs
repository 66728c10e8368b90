use super::*;
#[test]
fn dbg_strip() {
    let v = |n: &str| std::env::var(n).unwrap_or_default();
    let day = Day::new(&v("F"), v("S").parse().unwrap());
    let mut p = day.after(0, &v("P").replace(';', "\n"));
    let mut n = 0;
    for lesson in v("L").split(',') {
        let ghost = p.next_ghost(lesson);
        let mut events: Vec<(f32, &str, u64, Vec2)> = Vec::new();
        for (finger, touch) in (1..).zip(&ghost.touches) {
            let word = |index| if index == 0 { "down" } else if index + 1 == touch.len() { "up" } else { "move" };
            events.extend(touch.iter().enumerate().map(|(index, &(time, at))| (time, word(index), finger, at)));
        }
        events.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut now = ghost.age.min(events[0].0);
        let len = events.len();
        for (i, (time, word, finger, at)) in events.into_iter().enumerate() {
            p.run(&format!("wait {}", (time - now) * 1000.0));
            if v("W").is_empty() || lesson != v("L").split(',').last().unwrap() { p.touch(word, finger, at); }
            now = time;
            if lesson == v("L").split(',').last().unwrap() && [0, len / 3, 2 * len / 3, len * 9 / 10].contains(&i) { p.run(&format!("picture /tmp/tp/{}_{n:02}.png", v("N"))); n += 1; }
        }
        p.run("wait 100");
    }
    p.run(&format!("wait 150\npicture /tmp/tp/{}_{n:02}.png", v("N")));
}
