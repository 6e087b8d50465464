// The parts of libstdc++'s map, set and list that link nodes, and that it keeps out of its headers.
// A derivative needs their bodies, to link the shadow's nodes in the same way. They must leave each
// container in a state that the library itself would accept.

typedef struct Node {
  enum { RED, BLACK } colour;
  struct Node *parent, *child[2];
} Node;

// The header of a tree is red. Its parent is the root, and its children are the two ends.
enum Side { LEFT, RIGHT };

static Node *outermost(Node *node, enum Side side) {
  while (node->child[side]) node = node->child[side];
  return node;
}

static bool is_black(const Node *node) { return !node || node->colour == BLACK; }

static enum Side side_of(const Node *node) { return node->parent->child[RIGHT] == node; }

// Puts `new`, which may be null, in the place that `old` has under its parent.
static void replace(Node *old, Node *new, Node *header) {
  if (old == header->parent) header->parent = new;
  else old->parent->child[side_of(old)] = new;
  if (new) new->parent = old->parent;
}

static void adopt(Node *parent, enum Side side, Node *child) {
  parent->child[side] = child;
  if (child) child->parent = parent;
}

// Moves `node` down towards `side`.
static void rotate(Node *node, enum Side side, Node *header) {
  Node *riser = node->child[!side];
  adopt(node, !side, riser->child[side]);
  replace(node, riser, header);
  adopt(riser, side, node);
}

static Node *next(Node *node) {
  if (node->child[RIGHT]) return outermost(node->child[RIGHT], LEFT);
  Node *above = node->parent;
  while (node == above->child[RIGHT]) node = above, above = above->parent;
  return node->child[RIGHT] == above ? node : above;
}

// The first case is the header, which stands for `end()`.
static Node *previous(Node *node) {
  if (node->colour == RED && node->parent->parent == node) return node->child[RIGHT];
  if (node->child[LEFT]) return outermost(node->child[LEFT], RIGHT);
  Node *above = node->parent;
  while (node == above->child[LEFT]) node = above, above = above->parent;
  return above;
}

Node *_ZSt18_Rb_tree_incrementPSt18_Rb_tree_node_base(Node *node) { return next(node); }
Node *_ZSt18_Rb_tree_incrementPKSt18_Rb_tree_node_base(Node *node) { return next(node); }
Node *_ZSt18_Rb_tree_decrementPSt18_Rb_tree_node_base(Node *node) { return previous(node); }
Node *_ZSt18_Rb_tree_decrementPKSt18_Rb_tree_node_base(Node *node) { return previous(node); }

void _ZSt29_Rb_tree_insert_and_rebalancebPSt18_Rb_tree_node_baseS0_RS_(bool on_left, Node *node,
                                                                       Node *parent, Node *header) {
  node->colour = RED;
  // Side by side, these two stores would become a memset, which does not say that they are pointers.
  node->child[LEFT] = nullptr;
  adopt(parent, !on_left, node);
  node->child[RIGHT] = nullptr;
  if (parent == header) header->parent = header->child[RIGHT] = node;
  else if (parent == header->child[!on_left]) header->child[!on_left] = node;

  while (node != header->parent && node->parent->colour == RED) {
    parent = node->parent;
    enum Side side = side_of(parent);
    Node *grandparent = parent->parent, *uncle = grandparent->child[!side];
    grandparent->colour = RED;
    if (is_black(uncle)) {
      if (side_of(node) != side) rotate(parent, side, header), parent = node;
      parent->colour = BLACK;
      rotate(grandparent, !side, header);
      break;
    }
    parent->colour = uncle->colour = BLACK;
    node = grandparent;
  }
  header->parent->colour = BLACK;
}

// The paths through `node`, a child of `parent` that may be null, are one black node short.
static void restore_height(Node *node, Node *parent, Node *header) {
  while (node != header->parent && is_black(node)) {
    enum Side side = parent->child[LEFT] != node;
    Node *sibling = parent->child[!side];
    if (sibling->colour == RED) {
      sibling->colour = BLACK, parent->colour = RED;
      rotate(parent, side, header);
      sibling = parent->child[!side];
    }
    if (is_black(sibling->child[LEFT]) && is_black(sibling->child[RIGHT])) {
      sibling->colour = RED;
      node = parent, parent = parent->parent;
      continue;
    }
    if (is_black(sibling->child[!side])) {
      rotate(sibling, !side, header);
      sibling = parent->child[!side];
    }
    sibling->colour = parent->colour;
    parent->colour = sibling->child[!side]->colour = BLACK;
    rotate(parent, side, header);
    return;
  }
  if (node) node->colour = BLACK;
}

Node *_ZSt28_Rb_tree_rebalance_for_erasePSt18_Rb_tree_node_baseRS_(Node *node, Node *header) {
  // A node with two children is replaced by its successor, whose one child, if any, moves up.
  Node *heir = node->child[LEFT] && node->child[RIGHT] ? next(node) : node;
  Node *orphan = heir->child[!heir->child[LEFT]], *parent = heir->parent;
  bool loses_black = heir->colour == BLACK;
  replace(heir, orphan, header);
  if (heir != node) {
    if (parent == node) parent = heir;
    heir->colour = node->colour;
    adopt(heir, LEFT, node->child[LEFT]);
    adopt(heir, RIGHT, node->child[RIGHT]);
    replace(node, heir, header);
  }
  for (enum Side side = LEFT; side <= RIGHT; side++)
    if (header->child[side] == node) header->child[side] = orphan ? outermost(orphan, side) : parent;
  if (loses_black) restore_height(orphan, parent, header);
  return node;
}

// A list is a ring, and its header is one of the links.
typedef struct Link {
  struct Link *next, *previous;
} Link;

static void join(Link *first, Link *second) { first->next = second, second->previous = first; }

void _ZNSt8__detail15_List_node_base7_M_hookEPS0_(Link *link, Link *before) {
  join(before->previous, link);
  join(link, before);
}

void _ZNSt8__detail15_List_node_base9_M_unhookEv(Link *link) { join(link->previous, link->next); }

void _ZNSt8__detail15_List_node_base11_M_transferEPS0_S1_(Link *before, Link *first, Link *end) {
  if (before == end) return;
  Link *last = end->previous;
  join(first->previous, end);
  join(before->previous, first);
  join(last, before);
}

void _ZNSt8__detail15_List_node_base10_M_reverseEv(Link *header) {
  Link *link = header;
  do {
    Link *following = link->next;
    link->next = link->previous, link->previous = following;
    link = following;
  } while (link != header);
}

// Gives `header` the links that were on `old_header`'s ring.
static void take_over(Link *header, Link *first, Link *last, const Link *old_header) {
  if (first == old_header) join(header, header);
  else join(header, first), join(last, header);
}

void _ZNSt8__detail15_List_node_base4swapERS0_S1_(Link *one, Link *other) {
  Link *first = one->next, *last = one->previous;
  take_over(one, other->next, other->previous, other);
  take_over(other, first, last, one);
}
