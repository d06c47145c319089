class Pile {
    record Link(int item, Link next) { }

    Link top;

    void push(int item) {
        top = new Link(item, top);
    }
}
