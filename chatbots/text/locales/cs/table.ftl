list-and = { $others } a { $last }
