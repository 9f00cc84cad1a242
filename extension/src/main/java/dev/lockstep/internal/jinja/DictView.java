package dev.lockstep.internal.jinja;

import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Map;

/** The live keys, values or items of a dict. */
final class DictView extends AbstractCollection<Object> {
    private final Map<Object, Object> dict;
    private final String part;

    DictView(Map<Object, Object> dict, String part) {
        this.dict = dict;
        this.part = part;
    }

    String typeName() {
        return "dict_" + part;
    }

    boolean isSetLike() {
        return !part.equals("values");
    }

    @Override
    public Iterator<Object> iterator() {
        Iterator<Map.Entry<Object, Object>> entries =
                new ArrayList<>(Limits.spendOn(dict).entrySet()).iterator();
        int size = dict.size();
        return new Generator(() -> {
            if (dict.size() != size) {
                throw new JinjaException("the dict changed size while a loop was reading it.");
            }
            if (!entries.hasNext()) {
                return null;
            }
            Map.Entry<Object, Object> entry = entries.next();
            return switch (part) {
                case "keys" -> entry.getKey();
                case "values" -> entry.getValue();
                default -> Tuple.of(entry.getKey(), entry.getValue());
            };
        });
    }

    @Override
    public int size() {
        return dict.size();
    }
}
