//! The formats that a workbook names by number alone (ECMA-376, part 1, 18.8.30).

pub(super) fn code(id: u32) -> Option<&'static str> {
    Some(match id {
        0 => "",
        1 => "0",
        2 => "0.00",
        3 => "#,##0",
        4 => "#,##0.00",
        9 => "0%",
        10 => "0.00%",
        11 => "0.00E+00",
        12 => "# ?/?",
        13 => "# ??/??",
        // Each computer shows 14 and 22 in the order of its own country. These read alike in all.
        14 => "yyyy-mm-dd",
        22 => "yyyy-mm-dd h:mm",
        15 => "d-mmm-yy",
        16 => "d-mmm",
        17 => "mmm-yy",
        18 => "h:mm AM/PM",
        19 => "h:mm:ss AM/PM",
        20 => "h:mm",
        21 => "h:mm:ss",
        37 | 38 => "#,##0;(#,##0)",
        39 | 40 => "#,##0.00;(#,##0.00)",
        41 => "#,##0;(#,##0);-",
        43 => "#,##0.00;(#,##0.00);-",
        45 => "mm:ss",
        46 => "[h]:mm:ss",
        47 => "mm:ss.0",
        48 => "##0.0E+0",
        49 => "@",
        _ => return None,
    })
}

/// For those that show the computer's own currency, or a date of East Asia or Thailand.
pub(super) fn nearest_code(id: u32) -> &'static str {
    match id {
        5 | 6 | 42 => "#,##0",
        7 | 8 | 44 => "#,##0.00",
        32 | 33 | 75 | 76 | 78..=80 => "h:mm:ss",
        27..=36 | 50..=58 | 71..=81 => "yyyy-mm-dd",
        _ => "",
    }
}
