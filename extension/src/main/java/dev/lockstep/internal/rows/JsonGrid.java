package dev.lockstep.internal.rows;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file with one flat JSON object on each line. DuckDB's JSON reader would round numbers, so a line that has every
 * name in order, and no escape, is cut as text.
 */
record JsonGrid(JsonTable table, Path file) implements Grid {
    private static final Pattern PLAIN_NAME = Pattern.compile("\\w[\\w -]*");

    @Override
    public boolean fitsTable(Staging staging) {
        List<String> names = table.header();
        return !names.isEmpty()
                && names.stream().allMatch(PLAIN_NAME.asMatchPredicate())
                && IntStream.range(0, names.size()).allMatch(i -> table.storedType(i) == null);
    }

    @Override
    public String cells(List<ColumnType> types) {
        StringJoiner shape = new StringJoiner(", ?", "\\{", "\\}");
        StringJoiner rests = new StringJoiner(", ");
        StringJoiner cells = new StringJoiner(", ");
        for (int i = 0; i < types.size(); i++) {
            ColumnType type = types.get(i);
            String name = '"' + table.header().get(i) + "\":";
            boolean isString = type.isPointInTime() || type.kind() == ColumnType.Kind.TEXT;
            String value = isString ? "|\"[^\"\\\\\\x00-\\x1f]*\"" : "|[-+.0-9Eaeflrstu]+";
            shape.add(name + " ?(?:null" + (type.kind() == ColumnType.Kind.UNKNOWN ? "" : value) + ")");
            rests.add("split_part(line, '" + name + "', 2) as r" + i);
            String text = isString
                    ? "split_part(r" + i + ", '\"', 2)"
                    : "ltrim(split_part(r" + i + ", '" + (i + 1 < types.size() ? ',' : '}') + "', 1))";
            cells.add("case when not starts_with(r%s, 'null') and not starts_with(r%s, ' null') then %s end as t%s"
                    .formatted(i, i, text, i));
        }
        String lines = Staging.textReader(
                file, "header = false, delim = chr(1), quote = '', escape = '', columns = {line: 'varchar'}");
        return "select " + cells + ", case when regexp_full_match(line, '" + shape + "') then true"
                + " when line like '{%}' then false else error('not one object on a line') end as cut"
                + " from (select line, " + rests + " from " + lines + " where line is not null)";
    }
}
