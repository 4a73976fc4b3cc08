package main

import "errors"

const FAULT = "none"

var shared int64

type Tank struct {
	capacity int64
	water    *int64
}

func NewTank(capacity int64) *Tank {
	water := new(int64)
	if FAULT == "shared" {
		water = &shared
	} else if FAULT == "start" {
		*water = 1
	}
	return &Tank{capacity, water}
}

func (t *Tank) Fill(litres int64) error {
	room := t.capacity - *t.water
	if FAULT == "bound" {
		room++
	}
	if litres > room {
		if FAULT == "changes" {
			*t.water += litres
		}
		return errors.New("too much")
	}
	*t.water += litres
	return nil
}

func (t Tank) level() int64 { return *t.water }

func (t *Tank) IsFull() bool { return *t.water == t.capacity }
