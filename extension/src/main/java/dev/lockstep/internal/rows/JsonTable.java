package dev.lockstep.internal.rows;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.lockstep.assertions.LockstepException;
import dev.lockstep.assertions.internal.text.Place;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An array of objects, or one object after another. Numbers keep their digits, which DuckDB's reader would round. */
final class JsonTable implements Table {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .build();

    private final Path file;
    private final Place place;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final BitSet nested = new BitSet();

    JsonTable(Path file) {
        this.file = file;
        this.place = TextFiles.place(file);
    }

    /** Any row can bring a new column, and until this is called the header has those of the rows scanned so far. */
    JsonTable withEveryColumn() {
        scan(row -> true);
        return this;
    }

    @Override
    public List<String> header() {
        return List.copyOf(columns.keySet());
    }

    @Override
    public Place headerPlace() {
        return place;
    }

    @Override
    public @Nullable ColumnType storedType(int column) {
        return nested.get(column) ? ColumnType.of("JSON") : null;
    }

    @Override
    public LockstepException error(Row row, String message) {
        return place.lineOfText(row.position()).error(message);
    }

    @Override
    public void scan(Predicate<Row> visitor) {
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser parser = JSON.createParser(bytes)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                boolean outerBracket = token == JsonToken.END_ARRAY
                        || (token == JsonToken.START_ARRAY
                                && parser.getParsingContext().getParent().inRoot());
                if (!outerBracket && !visitor.test(row(parser))) {
                    return;
                }
            }
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String problem = e.getOriginalMessage().replaceFirst("(?s) ?\\((start marker|for \\w+ starting) at .*", "");
            throw (at == null ? place : place.lineOfText(at.getLineNr())).error("not valid JSON: " + problem + ".");
        } catch (IOException e) {
            throw TextFiles.unreadable(place, e);
        }
    }

    private Row row(JsonParser parser) throws IOException {
        List<@Nullable String> cells = new ArrayList<>(Collections.nCopies(columns.size(), null));
        Row row = new Row(parser.currentTokenLocation().getLineNr(), cells, new BitSet(0));
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw error(row, "each row must be a JSON object, such as {\"id\": 1}.");
        }
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            int column = columns.computeIfAbsent(name, added -> cells.size());
            if (column == cells.size()) {
                cells.add(null);
            }
            JsonToken value = parser.nextToken();
            if (value.isStructStart()) {
                nested.set(column);
                cells.set(column, nestedText(parser));
            } else if (value != JsonToken.VALUE_NULL) {
                String text = parser.getText();
                cells.set(column, text);
                row.quoted().set(column, value == JsonToken.VALUE_STRING && TimeText.read(text) == null);
            }
        }
        return row;
    }

    private static String nestedText(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(text)) {
            do {
                if (parser.currentToken().isNumeric()) {
                    copy.writeNumber(parser.getText());
                } else {
                    copy.copyCurrentEvent(parser);
                }
            } while (!copy.getOutputContext().inRoot() && parser.nextToken() != null);
        }
        return text.toString();
    }
}
