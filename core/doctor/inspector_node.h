#pragma once

#include "core/types/utilities/text.h"

#include <vector>

namespace headframe {

/// A row of the device inspector, with the rows under it. All of it is plain text.
struct InspectorNode {
    Text label;
    /// In readable units. Empty for a heading.
    Text value;
    /// The name that the OpenCL specification and `clinfo --raw` give it, or empty. Worth matching in a search.
    QString key;
    std::vector<InspectorNode> children;

    bool operator==(const InspectorNode&) const = default;
};

void describe(InspectorNode& node, auto& field) {
    field("label", node.label);
    field("value", node.value);
    field("key", node.key);
    field("children", node.children);
}

} // namespace headframe
