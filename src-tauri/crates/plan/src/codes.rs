//! What DJI's codes mean for the rules. Their wording is in the `words` crate.

/// Low battery, strong wind, weak RTK and too few satellites. Any other reason may be a person's doing, or need one.
pub(crate) const PASSING_BREAKS: [u32; 4] = [773, 784, 518, 769];

/// Whether a refusal with this DJI code ends by itself, so that trying again makes sense.
pub fn is_passing_refusal(code: u32) -> bool {
    matches!(
        code,
        319001 | 319016 // busy
        | 319015 // starting up
        | 319017 // handling the last flight's media
        | 319018 | 319019 // handling logs
        | 319025 // preparing
        | 319026 | 316009 | 514138 // battery
        | 319027 // storage
        | 319028 | 319029 // updating maps
        | 514134 | 514173 | 514135 // rain, wind
    )
}

/// Whether the aircraft may be outside its dock after a flight that ended with this DJI code.
pub fn may_have_landed_away(code: u32) -> bool {
    matches!(
        code,
        316029 | 316052 // flying to the alternate site
        | 316050 | 316051 | 316053 | 514155 | 514156 // landed outside
        | 316006 | 316016..=316018 // landing unknown
    )
}
