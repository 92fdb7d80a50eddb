//! 95% confidence intervals, for comparing players. No rule depends on these floats.

const Z: f64 = 1.959_963_984_540_054;

/// Returns Wilson's interval for a win rate. Unlike the normal approximation, it stays sensible at
/// 0% and 100%.
pub fn rate_interval(wins: u32, games: u32) -> (f64, f64) {
    let (rate, count) = (f64::from(wins) / f64::from(games), f64::from(games));
    let pull = Z * Z / count;
    let middle = (rate + pull / 2.0) / (1.0 + pull);
    let margin = Z * (rate * (1.0 - rate) / count + pull / (4.0 * count)).sqrt() / (1.0 + pull);
    ((middle - margin).min(rate).max(0.0), (middle + margin).max(rate).min(1.0))
}

/// Returns the normal approximation's interval for a mean. It is too narrow for fewer than about 30
/// values.
pub fn mean_interval(values: &[f64]) -> (f64, f64) {
    if values.len() < 2 {
        return (f64::NEG_INFINITY, f64::INFINITY);
    }
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    let margin = Z * (squares / (count - 1.0) / count).sqrt();
    (mean - margin, mean + margin)
}
