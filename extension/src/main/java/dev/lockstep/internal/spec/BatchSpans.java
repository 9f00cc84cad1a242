package dev.lockstep.internal.spec;

import dev.lockstep.internal.yaml.YamlFile;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.ScalarEvent;

/** Finds where the batches stand in the text of a scenario file. Unlike the tree, it sees an alias where it is written. */
final class BatchSpans {
    /** A value's characters, from {@code start} up to {@code end}. A map's children are its keys and values in turn. */
    record Span(Event event, int start, int end, List<Span> children) {
        boolean isMap() {
            return event instanceof MappingStartEvent;
        }

        boolean isFlow() {
            return event instanceof CollectionStartEvent collection && collection.isFlow();
        }

        int column() {
            return event.getStartMark().getColumn();
        }

        /** Of a map: each entry, as a span whose children are the key and the value. */
        Map<String, Span> entries() {
            Map<String, Span> entries = new LinkedHashMap<>();
            for (int i = 0; isMap() && i < children.size(); i += 2) {
                Span key = children.get(i);
                String name = key.event instanceof ScalarEvent scalar ? scalar.getValue() : "*" + i;
                entries.put(name, new Span(key.event, key.start, children.get(i + 1).end, children.subList(i, i + 2)));
            }
            return entries;
        }
    }

    private final String text;
    private final Iterator<Event> events;
    private int codePoints;
    private int offset;

    private BatchSpans(String text) {
        this.text = text;
        this.events = YamlFile.events(text);
    }

    /** The list of batches in a valid scenario; it has no children if it is not written under its key. */
    static Span find(String text) {
        BatchSpans spans = new BatchSpans(text);
        Event event = spans.events.next();
        while (!(event instanceof MappingStartEvent)) {
            event = spans.events.next();
        }
        Span batches = spans.span(event).entries().get("batches");
        return batches == null
                ? new Span(event, 0, 0, List.of())
                : batches.children().get(1);
    }

    private Span span(Event first) {
        int start = offset(first.getStartMark());
        if (!(first instanceof CollectionStartEvent collection)) {
            int end = offset(first.getEndMark());
            // A block of text takes in the blank lines after it, which belong to it only if it asks to keep them.
            boolean keeps =
                    first instanceof ScalarEvent scalar && scalar.getValue().endsWith("\n\n");
            int trimmed = start + text.substring(start, end).stripTrailing().length();
            return new Span(first, start, keeps ? text.lastIndexOf('\n', end - 1) : trimmed, List.of());
        }
        List<Span> children = new ArrayList<>();
        Event event = events.next();
        while (!(event instanceof CollectionEndEvent)) {
            children.add(span(event));
            event = events.next();
        }
        int end = collection.isFlow()
                ? offset(event.getEndMark())
                : children.get(children.size() - 1).end();
        return new Span(first, start, end, children);
    }

    /** Marks count code points. */
    private int offset(Mark mark) {
        offset = text.offsetByCodePoints(offset, mark.getIndex() - codePoints);
        codePoints = mark.getIndex();
        return offset;
    }
}
