package dev.lockstep.internal.infer;

import dev.lockstep.assertions.internal.text.Names;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What a column's name suggests.
 *
 * @param weight how much that counts beside the evidence of the SQL
 */
public record NameGuess(String duckDbType, int weight) {
    static final String AMOUNT = "DECIMAL(18,2)";

    private static final List<Map.Entry<Pattern, NameGuess>> HABITS = List.of(
            habit(
                    "(is|has|was|can|should)_.*|.*_(is|has)_.*|(.*_)?(deleted|enabled|active|succeeded|success)",
                    "BOOLEAN",
                    3),
            habit(".*_(ms|msk_ms|millis|micros|seconds|secs|minutes|hours|days|months|years)", "BIGINT", 3),
            habit(
                    "(.*_)?(ts|dttm|datetime|timestamp|tstamp)(_.*)?|.*_(at|synced)(_(utc|msk|local|tz))?|.*(timestamp|datetime|stamp)",
                    "TIMESTAMP",
                    5),
            habit("(.*_)?(date|dt|ds)(_(utc|msk|local|day))?|.*_on", "DATE", 5),
            habit("(.*_)?(id|num|number|no)", "BIGINT", 1),
            habit(
                    "(.*_)?(time|created|updated|modified|inserted|loaded)(_(utc|msk|local))?|(.*_)?valid_(from|to)",
                    "TIMESTAMP",
                    3),
            habit("date_.*|.*(?<!up|candi|vali|man)date|(.*_)?day", "DATE", 2),
            habit(
                    "(.*_)?(name|type|status|code|email|url|hash|address|description|category|currency|country|key|uuid)",
                    "VARCHAR",
                    2),
            habit(
                    "(.*_)?(count|cnt|qty|quantity|index|rank|year|height|version|age|size|bytes)|(num|n)_.*",
                    "BIGINT",
                    2),
            habit(
                    "(.*_)?(amount|amt|price|cost|revenue|total|fee|rate|balance|usd|tax|discount|gmv|weight|credits)(_.*)?",
                    AMOUNT,
                    2));

    public static NameGuess of(String column) {
        String words = Names.lower(column.replaceAll("(?<=[a-z])(?=[A-Z])| ", "_"));
        return HABITS.stream()
                .filter(habit -> habit.getKey().matcher(words).matches())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(new NameGuess("VARCHAR", 0));
    }

    private static Map.Entry<Pattern, NameGuess> habit(String names, String type, int weight) {
        return Map.entry(Pattern.compile(names), new NameGuess(type, weight));
    }
}
