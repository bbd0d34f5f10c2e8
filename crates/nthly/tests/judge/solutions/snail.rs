fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let values: Vec<i64> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
    let [a, b, v] = values[..] else { panic!("expected three values") };
    println!("{}", (v - b - 1) / (a - b) + 1);
}
