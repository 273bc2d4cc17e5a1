# Model-written. No example value occurs in tickets.yml.
intents:
  book_tickets:
    description: buy tickets for a concert, a show or a film
  cancel_booking:
    description: cancel a ticket booking
entities:
  event_name:
    description: the show, film, band or artist that the tickets are for
    examples: [Phantom of the Opera, Radiohead, Othello]
    intents: [book_tickets, cancel_booking]
  event_date:
    description: the day of the event
    examples: [Thursday, 9 November, next week]
    intents: [book_tickets, cancel_booking]
  ticket_count:
    description: the number of tickets
    examples: [three, "9", seven]
    intents: [book_tickets, cancel_booking]
  seat_area:
    description: the part of the venue where the seats are
    examples: [dress circle, gallery, upper tier]
    intents: [book_tickets]
  booking_ref:
    description: the reference code of a booking
    examples: [TK-90542, TK-67120, QZ88431]
    intents: [cancel_booking]
