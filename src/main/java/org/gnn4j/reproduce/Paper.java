package org.gnn4j.reproduce;

import java.util.List;
import java.util.function.Consumer;

/**
 * The experiments of one paper.
 *
 * @param dataSets those that it reports on, of which a quick run takes the first that is there
 * @param depths the numbers of layers that it tries; empty if it has one depth
 * @param quick the limits of a quick run
 */
record Paper(String name, String title, List<String> dataSets, List<Integer> depths, Limits quick, List<Part> parts) {
    /**
     * One table or figure.
     *
     * @param claim what the paper reads from it
     * @param axis what varies from step to step; empty if each method has one score
     * @param cells adds what is to be measured on one data set
     */
    record Part(
            String name,
            String title,
            String claim,
            String axis,
            Section.Unit unit,
            List<Published> published,
            Consumer<PartPlan> cells) {

        static Part of(String name, String title, String claim, Consumer<PartPlan> cells) {
            return new Part(name, title, claim, "", Section.Unit.ACCURACY, List.of(), cells);
        }

        Part by(String newAxis) {
            return new Part(name, title, claim, newAxis, unit, published, cells);
        }

        Part in(Section.Unit newUnit) {
            return new Part(name, title, claim, axis, newUnit, published, cells);
        }

        Part beside(List<Published> figures) {
            return new Part(name, title, claim, axis, unit, figures, cells);
        }
    }

    List<String> partNames() {
        return parts.stream().map(Part::name).toList();
    }
}
