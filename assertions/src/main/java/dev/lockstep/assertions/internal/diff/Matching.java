package dev.lockstep.assertions.internal.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds as many disjoint pairs as the allowed ones permit, by augmenting paths. */
final class Matching {
    private final Map<Integer, List<Integer>> allowed = new TreeMap<>();
    private final Map<Integer, Integer> rightOf = new HashMap<>();
    private final Map<Integer, Integer> leftOf = new HashMap<>();

    void allow(int left, int right) {
        allowed.computeIfAbsent(left, unused -> new ArrayList<>()).add(right);
    }

    /** The partner of each left that has one. */
    Map<Integer, Integer> maximum() {
        // What a failed search reached stays a dead end until the matching changes.
        Map<Integer, Integer> reachedFrom = new HashMap<>();
        for (int left : allowed.keySet()) {
            if (augment(left, reachedFrom)) {
                reachedFrom = new HashMap<>();
            }
        }
        return rightOf;
    }

    private boolean augment(int start, Map<Integer, Integer> reachedFrom) {
        Deque<Integer> lefts = new ArrayDeque<>(List.of(start));
        while (!lefts.isEmpty()) {
            Integer left = lefts.remove();
            for (Integer right : allowed.getOrDefault(left, List.of())) {
                if (reachedFrom.putIfAbsent(right, left) != null) {
                    continue;
                }
                Integer holder = leftOf.get(right);
                if (holder == null) {
                    flipPathTo(right, reachedFrom);
                    return true;
                }
                lefts.add(holder);
            }
        }
        return false;
    }

    private void flipPathTo(Integer end, Map<Integer, Integer> reachedFrom) {
        Integer right = end;
        while (right != null) {
            Integer left = reachedFrom.get(right);
            leftOf.put(right, left);
            right = rightOf.put(left, right);
        }
    }
}
