//! The narrow integers divide by reciprocals, which must be exact.

use std::num::Wrapping;

use jugs_layout::fill::Integer;

#[test]
fn the_narrow_types_divide_all_that_they_promise() {
    for divisor in 1..1 << 9 {
        for dividend in 0_i64..1 << 16 {
            let lane = Wrapping(dividend as i16).div_down(Wrapping(divisor as i16));
            assert_eq!(i64::from(lane.0 as u16), dividend / divisor, "{dividend} / {divisor}");
            assert_eq!(dividend.div_down(divisor), dividend / divisor, "{dividend} / {divisor}");
        }
    }
}

#[test]
#[should_panic(expected = "out of bounds")]
fn a_larger_divisor_is_refused() {
    1024_i64.div_down(1 << 9);
}
