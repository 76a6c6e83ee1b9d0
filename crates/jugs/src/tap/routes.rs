use jugs_layout::loops::{Loop, Route};

/// The six routes into a loop that a best plan can need. `docs/proof.md` lists them.
#[inline]
pub(super) fn routes(start: [u64; 2], along: Loop) -> [Route; 6] {
    let [lead, other] = along.by_role(along.jugs);
    let [in_lead, in_other] = along.by_role(start);
    let (filled, emptied) = ([lead, in_other], [in_lead, 0]);
    let gathered = along.by_role(along.gathered(in_lead + in_other));
    let through = |via, end| Route::through([start, along.by_role(via), along.by_role(end)], along);
    [
        Route::direct(start, along),
        through(filled, filled),
        through(emptied, emptied),
        // The cheapest ways to the corners.
        through(gathered, [lead, 0]),
        through(filled, [lead, other]),
        through(emptied, [0, 0]),
    ]
}
