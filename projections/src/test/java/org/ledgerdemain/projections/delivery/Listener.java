package org.ledgerdemain.projections.delivery;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.ledgerdemain.domain.Event;
import org.ledgerdemain.domain.history.Role;
import org.ledgerdemain.domain.subscribers.From;
import org.ledgerdemain.domain.subscribers.Notice;
import org.ledgerdemain.domain.subscribers.Subscriber;

/** A Java subscriber that keeps what it hears, once whatever the test has it do first is done. */
final class Listener implements Subscriber {
    interface Habit {
        void indulge(Notice notice) throws Exception;
    }

    final List<Notice> heard = new CopyOnWriteArrayList<>();
    final AtomicInteger calls = new AtomicInteger();
    volatile Habit habit = notice -> {};

    private final String name;
    private final Role role;
    private final From from;
    private final Set<Class<? extends Event>> types;

    Listener(String name, Role role, From from, Set<Class<? extends Event>> types) {
        this.name = name;
        this.role = role;
        this.from = from;
        this.types = types;
    }

    static Listener ofAll(String name) {
        return new Listener(name, Role.GM, From.START, Set.of());
    }

    List<Integer> entries() {
        return heard.stream().map(Notice::entry).toList();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Role role() {
        return role;
    }

    @Override
    public From from() {
        return from;
    }

    @Override
    public Set<Class<? extends Event>> types() {
        return types;
    }

    @Override
    public void onEntry(Notice notice) throws Exception {
        calls.incrementAndGet();
        habit.indulge(notice);
        heard.add(notice);
    }
}
