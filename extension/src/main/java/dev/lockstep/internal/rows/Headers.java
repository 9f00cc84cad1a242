package dev.lockstep.internal.rows;

import dev.lockstep.assertions.internal.diff.Column;
import dev.lockstep.assertions.internal.text.Names;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Matches the names in a header to columns, whatever their letter case and with spaces for underscores. */
public final class Headers {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    private Headers() {}

    /** The index among {@code names} of the one that the header's name means, or -1. */
    public static int indexOf(String header, List<String> names) {
        int exact = names.indexOf(header);
        if (exact >= 0) {
            return exact;
        }
        String key = key(header);
        for (int i = 0; i < names.size(); i++) {
            if (key(names.get(i)).equals(key)) {
                return i;
            }
        }
        return -1;
    }

    /** The name of a column that only a header speaks of: "Order Date" is order_date. */
    static String columnName(String header) {
        return SPACES.matcher(header).find() ? key(header) : Normalizer.normalize(header, Normalizer.Form.NFC);
    }

    /** The column for each name of the table's header. */
    static List<Column> match(Table table, List<Column> columns) {
        List<String> names = columns.stream().map(Column::name).toList();
        List<Column> matched = new ArrayList<>();
        for (String header : table.header()) {
            int index = indexOf(header, names);
            if (index < 0) {
                throw table.headerPlace().error("there is no column '" + header + "'." + Names.hint(header, names));
            }
            if (matched.contains(columns.get(index))) {
                throw table.headerPlace().error("the header names the column '" + names.get(index) + "' twice.");
            }
            matched.add(columns.get(index));
        }
        return matched;
    }

    private static String key(String name) {
        if (name.chars().allMatch(character -> character > ' ' && character < 0x7f)) {
            return Names.lower(name);
        }
        return Names.lower(SPACES.matcher(Normalizer.normalize(name.strip(), Normalizer.Form.NFC))
                .replaceAll("_"));
    }
}
